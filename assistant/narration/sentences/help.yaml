help_option: "{label}: {kind} of {move}"
help_costs: '  It costs 1 {pool}. "help {move}" gives the rest.'
help_deeper: '  Each has more to it, as in "help {label}".'
help_spells: "{list} spells, by level"
help_nearest: 'There is no entry for "{said}", and this is the nearest.'
help_meanwhile: "  While it lasts: {bonus}."
help_playbooks: 'A playbook, or class, is a kind of character. "help" and its name gives its moves.'
