no_ears: 'Learning a voice needs a microphone. Start Squire with "squire --voice", and say this again.'
voices_begun: 'Listening to {names}. Nothing that is said is played meanwhile. "skip" passes someone over, and "cancel" stops.'
voice_wanted: '{name}, talk about anything for about 15 seconds, while the others keep quiet.'
voice_so_far: 'Keep talking, {name}: {percent}%.'
voice_ran_on: The start of that was still {name}, and does not count.
voice_learnt: Learnt {name}'s voice.
voice_unsaved: "{name}'s voice was not kept. {cause}"
voice_skipped: Skipped {name}.
voice_too_little: Too little speech to learn {name}'s voice. "learn {name}'s voice" tries again.
voices_ran_out: The recording has too little speech to learn {names}. Each voice needs about 15 seconds.
voices_alike: Squire cannot tell {name} from {others}, so it will name none of them. Try "learn {name}'s voice" nearer the microphone, or "forget {name}'s voice".
voices_cancelled: Stopped learning voices. Any that were finished are kept.
voices_done: That is everyone. Talk is played at the table again.
voices_known: 'Squire knows the voices of {names}. The prints are in {file}, and "forget voices" deletes them.'
no_voices: Squire knows no voices. "learn voices" takes about 15 seconds a person.
no_such_voice: Squire has no voice print for {name}. "voices" lists those that it knows.
voice_forgotten: Forgot {name}'s voice. "undo" does not bring it back.
voices_forgotten: Forgot every voice. "undo" does not bring them back.
learning_voice: "{name}'s turn to talk: {percent}%"
voices_unheard: The microphone is muted. Press F3 before anyone talks.
voices_unknown: 'Squire follows the talk far better when it knows who is speaking. Try: "learn voices"'
tracks_differ: '{short} is {seconds} s shorter than {long}. The tracks are played as if they began together.'
track_of_nobody: 'Nobody called "{name}" plays here, so "I" means nobody on that track. Use GM, a player or a character.'
