Money:
  split:
    usage: [split 100 coins, split the loot, Lux splits 20 coins with Avon]
    summary: Share coins out evenly, and whatever else in the loot goes round.
    restated: failing_a_roll
    typed_phrases:
      - "^ [<they>] <splits> [up|out] [the|that|those] {amount} [{_:money}]"
      - "^ [<they>] <splits> [up|out] [the {_:money} (in|from)] {store}"
      - "^ [<they>] <splits> [up|out] loot => store=loot"
      - "^ [<they>] <splits> [up|out] (the|his|her) {_:money} !{_:store}"
    extras:
      - "(between|among|amongst|across) {targets:names}"
      - "(between|among|amongst) (us|them|ourselves|themselves)"
      - "with {targets:names} => tags=with_them"
      - "(from|out of|of) {store}"
      - "{count} ways"
      - "{_:each} => tags=apiece"
      - evenly|equally|fairly|out|up
    examples: {split 100 coins between Lux and Avon: amount=100, share out the loot: store=loot}

  store:
    usage: [Lux puts 20 coins in the party purse, "the loot is 300 coins and a ruby worth 50"]
    summary: Keep money in common, or set a find aside until it is shared out.
    typed_phrases:
      - "<they> (puts|put|adds|add|pays|pay|gives|give|drops|tosses|contributes|contribute|deposits|(chips|chip) in) {goods:lot} [{_:each}] [back] <into> {store} => tags=handed"
      - "^ <they> (pool|pools) [all] [<their>|our] ({_:money}|money) => store=purse, tags=handed"
      - "^ (add|put) {goods:lot} <into> {store}"
      - "^ give {store} {goods:lot}"
      - "<they> (gives|give|pays|pay) {store} {goods:lot} => tags=handed"
      - "^ {store} (<is_now>|has|holds|contains|gets|gains|includes) {goods:lot} $"
      - "^ !{_:lone_fact} loot , {goods:lot} $ => store=loot"
      - "^ (move|transfer|put) {goods:lot} from {field:store} <into> {store}"
      - "^ (move|transfer) {goods:lot} from {actors:names} <into> {store}"
      - "^ [{_:people}] (move|moves|put|puts|add) {field:store} <into> {store}"
    extras: ["{_:each}"]
    examples:
      Lux puts 20 coins in the party purse: actor=Lux store=purse
      add 2 healing potions to the loot: store=loot

  show_store:
    usage: [show the party purse, show the loot]
    summary: What the party holds in common.
    looks: true
    players: true
    typed_phrases:
      - "^ [show|list|check] {store} $"
      - "^ (what|how much [{_:money}|money]|how many {_:money}) (<is> [left] [in]|(does|do) [we have in]) {store} [have|hold] $"
      - "^ [show] purse $ => store=purse"
      - "^ ([show] loot|what loot (<is> (left|there)|do we have)) $ => store=loot"
    examples: {"what is in the kitty?": store=purse}

  set_store:
    usage: [set the party purse to 50, clear the loot]
    summary: Correct the coins in either, or empty it.
    typed_phrases:
      - "^ set {store} [{_:money}] (to|at) {amount} [{_:money}] $"
      - "^ (clear|empty) {store} $"
      - "^ {store} (has|holds|<is_now>) (now {amount} [{_:money}]|{amount} [{_:money}] (left|now)) $"
    examples: {set the party purse to 50: store=purse amount=50}

Gear:
  give:
    usage: [the party finds 100 coins, Lux takes 20 coins from the party purse]
    typed_phrases:
      - "^ (<they> (finds|find|gets|get|loots|loot|picks up|discovers|discover|takes &<a>)|give {actors}) {goods:haul} &($|<weighs>)"
      - "<they> (earns|earn|wins|win|discovers|discover|receives|receive|<is_now> paid) {goods} &(<details>|and)"
      - "<they> (takes|take|draws|withdraws|withdraw|borrows|claims|grabs|pulls) {goods:lot} [{_:each}] (from|out of) {store} => tags=withdrawn"
      - "(<they> (takes|take|gets|get) [(everything|it all) (from|in)|all [of]]|give {actors:names}) {store} $ => tags=withdrawn"
      - "^ give {store} to {actors:names} $ => tags=withdrawn"
      - "^ (move|transfer|take) {goods:lot} (from|out of) {store} (to|for) {actors:names} => tags=withdrawn"
      - "{actors:names} (pay|give) {targets:names} {goods} => tags=handed"
      - "{actors:names} pay {goods} to {targets:names} => tags=handed"
    extras:
      - "(from|out of) {store} => tags=withdrawn"
      - "[and (puts|put|adds|add) (it|them)] <into> {store}"
      - &together "(between (them|us)|together|in total) => tags=shared"
      - "(and <splits> (it|them)|to <splits>) [evenly|equally] [with {_:collective}] => tags=shared"

  drop:
    usage: [the party pays 30 coins, pay 30 coins from the party purse]
    typed_phrases:
      - "[<they>] (spends|spend|(chips|chip) in) {goods:sum} &($|{_:each}|<out_of> {_:store}|between|together)"
      - "^ (remove|take|drop) {goods} (from|out of) {store}"
      - "^ {store} (pays|loses) {goods}"
    extras: [&out_of "<out_of> {store}", *together]

Trade:
  buy:
    usage: [Lux buys a feast for four, Lux buys repairs to her shield, Lux buys a custom spear]
    typed_phrases:
      - "[<they>] (<buys>|throws|throw|hosts|host|holds|hold) [<a>|the] (feast|banquet) [for <guests>] => item=feast"
      - "and <a> (feast|banquet) for <guests> => item=feast"
      - "[<they>] <buys> [<a>] [hearty] (meal|meals) for <guests> => item=hearty_meal"
      - "[<they>] (<buys>|gets|get) [the] (repairs|repair) (to|for|on|of) {goods} => item=repairs"
      - "[<they>] (<buys>|gets|get) [the] (repairs|repair) (to|for|on|of) [<their>|<a>] {title} &(for|$) => item=repairs"
      - "[<they>] (pays|pay) [{amount} [{_:money}]] to (repair|mend|fix) {goods} => item=repairs"
      - "<they> (has|have|gets|get|(pays|pay) to (have|get)) {goods} (repaired|mended|fixed) => item=repairs"
      - "[<they>] <buys> [<a>] (custom|bespoke) [made|(item|work|smithing) [on|for]] {goods} => item=custom_smithing"
      - "<they> ((has|have|gets|get) {goods} custom made|(commissions|commission) {goods}) => item=custom_smithing"
    extras:
      - &apiece "(for|at) {amount} [{_:money}] {_:each} => tags=apiece"
      - &scaled "(for|at|&(_ price)) [only] {tags:scale} <its_price>"
      - &part "(for|at) [only] <a> {value:ordinal} &(of|$) <its_price> => field=part"
      - &quarter "(for|at) [only] [<a>] quarter <its_price> => field=part, value=4"
      - *out_of
      - *together
      - "{_:each}"

  sell:
    extras: [*apiece, *scaled, *part, *quarter, "(from|out of) {store}"]
