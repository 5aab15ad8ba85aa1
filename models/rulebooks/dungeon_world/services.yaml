# Services, meals and transport. With `haggle`, the buyer's Charisma comes off the price.
source: Dungeon World, Equipment

items:
  week at a peasant inn:
    words: [peasant inn, cheap inn]
    <<: &haggled {service: true, haggle: true}
    cost: 14
  week at a civilized inn: {<<: *haggled, words: [civilized inn, decent inn], cost: 30}
  week at the fanciest inn: {<<: *haggled, words: [fanciest inn, fancy inn], cost: 43}
  night of companionship: {<<: *haggled, words: [companionship], cost: 20}
  evening of song and dance: {<<: *haggled, words: [song and dance], cost: 18}

  week of unskilled labor: {words: [unskilled labor, week of labor], cost: 10, service: true}
  month of army pay: {words: [army pay, enlistment], cost: 30, service: true}
  custom smithing:
    words: [custom item, custom work]
    text: Paid on top of the item's own price.
    cost: 50
    percent: 100
    service: true
  escort on a bandit road: {words: [bandit escort], text: For a day., cost: 20, service: true}
  escort on a monster road: {words: [monster escort], text: For a day., cost: 54, service: true}
  common killing: {words: [run of the mill killing, hired killing], cost: 5, service: true}
  assassination: {cost: 120, service: true}
  chirurgeon's care:
    words: [chirurgeon, healing from a chirurgeon]
    text: The care of a healer, for Recover.
    cost: 5
    service: true
  month of prayers: {words: [prayers for the departed], cost: 1, service: true}
  repairs: {text: Mending an ordinary item costs a quarter of its price., percent: 25, service: true}

  hearty meal: {words: [meal], text: For one., cost: 1, service: true}
  poor meal: {words: [family meal], text: For a family., cost: 1, service: true}
  feast: {text: For each guest., cost: 15, service: true}

  cart and donkey: {words: [donkey and cart, cart, donkey], cost: 50, carries: 20}
  horse: {cost: 75, carries: 10}
  warhorse: {words: [war horse], cost: 400, carries: 12}
  wagon: {cost: 150, carries: 40}
  barge: {cost: 50, carries: 15}
  river boat: {words: [riverboat], cost: 150, carries: 20}
  merchant ship: {cost: 5000, carries: 200}
  war ship: {words: [warship], cost: 20000, carries: 100}
  passage on a safe route: {words: [safe passage], cost: 1, service: true}
  passage on a tough route: {words: [tough passage], cost: 10, service: true}
  passage on a dangerous route: {words: [dangerous passage], cost: 100, service: true}
