takes_the_brunt: "{who} takes the brunt for {ally}."
skill_worn_out: "{who}'s {skill} skill is down to 0. Healing or a rest brings it back."
will_guide: "{who} will lead the way. A journey of fewer than {skill} days needs no rolls."
too_far_to_guide: "{days} days is too far for {who}, whose tracker skill is {skill}. The jobs are rolled."
