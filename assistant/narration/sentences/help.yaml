help_option: "{label}: {kind} of {move}"
help_costs: '  It costs 1 {pool}. "help {move}" gives the rest.'
help_deeper: '  "help {label}" gives all of one.'
help_spells: "{list} spells, by level"
help_nearest: 'Nothing is called "{said}". The nearest is:'
help_meanwhile: "  While it lasts: {bonus}."
