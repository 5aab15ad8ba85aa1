imported_stowed: "  Stowed, as the file has it: {what}"
imported_as: '  "{name}" was taken or too long, so this one is {who}.'
imported_without_hp: '  It has no HP. If it comes to blows, say "set {who} hp to 6".'
not_carried_over: "  Not carried over: {what}"
