not_one_of: '"{said}" is no {what}. It is one of: {choices}.'
not_a_number_within: '"{said}" will not do for {what}. Give a number from {least} to {most}.'
