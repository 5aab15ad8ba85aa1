"""Phones sleep, Wi-Fi drops and Squire restarts."""

from playwright.sync_api import expect


def test_a_phone_follows_the_table_and_keeps_its_seat_across_a_restart(serve, screen):
    served = serve()
    served.say("add Lux the fighter")
    phone = screen(served, "Lux")
    served.say("Lux takes 3 damage")
    expect(phone.locator("#log")).to_contain_text("3 damage")
    served.stop()
    expect(phone.locator("#notice")).to_contain_text("Out of date")
    served.start()
    served.say("Lux takes 4 damage")
    expect(phone.locator("#log")).to_contain_text("4 damage", timeout=15_000)
    expect(phone.locator("#notice")).to_be_empty()
