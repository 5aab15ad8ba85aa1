was_it: '{reason} Was it "{said}"? Yes, no, or say it again.'
might_kill: That could be the end of {who}.
might_be: It also sounded like "{said}".
unsure_of: Squire is not sure of "{word}".
caught_no_name: Squire caught no name, and would take whoever has the spotlight.
unsayable: The model cannot say {name}. For a spoken alias, type "call {name} WORD".
behind: Squire is {seconds} seconds behind the talk, and catching up.
skipped: Squire fell too far behind, and has skipped {seconds} seconds of talk. Say again what mattered.
