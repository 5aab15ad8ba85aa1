# Each question's prompt, the reason for asking, and a line that answers it.
who:
  ask: Who?
  why: Nobody was named and nobody has the spotlight.
  example: "1"
who_moves:
  ask: "{move}: who?"
  why: Nobody was named and nobody has the spotlight.
  example: "1"
which_one:
  ask: 'Which do you mean by "{said}"?'
  why: Those words fit more than one thing.
  example: "1"
