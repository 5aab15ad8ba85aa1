source: The d20 survival game, starting abilities

moves:
  Tough:
    text: Damage that runs past your HP is halved.
    bonuses: [{to: harm, halve: true}]
  Strong Back:
    text: You carry 1 more stone, or 2 more with a backpack.
    bonuses: [{to: load, amount: "1"}]
  Magic Nose:
    text: You smell magic, and tell one kind from another.
  Animal Companion:
    text: A faithful beast follows simple orders, and always comes when called.
  Protector:
    text: +1 AC for you and the allies near you.
    bonuses: [{to: armor, amount: "1", shared: true}]
  Opportunist:
    text: +1d6 damage on an attack made with advantage.
    bonuses: [{to: damage, amount: 1d6, needs: [advantage]}]
  Healer:
    text: A dose of healing herbs adds 1d6 HP to someone's next day of rest.
  Counselor:
    text: A dose of pipeweed takes 1d6 more stress off in someone's next day of rest.
