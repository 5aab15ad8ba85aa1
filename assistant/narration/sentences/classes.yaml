heedless: "{who}'s d6 beats the d8, {d6} to {d8}: add a complication or a danger."
maybe_heedless: "If {who}'s d6 beat the d8, add a complication or a danger."
brand_out: "{who}'s brand burns out."
inner_fire: "{who}'s inner fire: d4 = {roll}"
bond_burned: "{who} burns a bond with {other}, and has room for one fewer from now on."
fused: "{who} now suffers each new debility of {other}'s."
no_roll_to_lift: No miss or 7-9 is at hand. Say it straight after the roll.
no_roll_to_sink: No 10+ is at hand. Say it straight after the roll.
fate_bent_already: That 10+ did not come from the dice.
