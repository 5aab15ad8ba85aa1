journey_days:
  ask: How many days is the journey?
  why: Everyone eats one ration a day.
  example: "3"
journey_own_job:
  ask: "{owner}, which job will you take?"
  why: Each character can have one job, and rolls WIS for it once.
  example: "1"
journey_job:
  ask: Who is the {job}?
  why: Each character can have one job, and rolls WIS for it once.
  players: "Who will take this on?"
  example: "1"
journey_food:
  ask: How many rations does the quartermaster win back, and for whom?
  why: You decide how many, and the table who gets them. A number alone is shared evenly.
  example: "2"
