Desk:
  write_clock:
    usage: [add a clock called Alarm with 4 segments, "clock: Dawn, 6, public"]
    summary: Start a clock. It has 4 segments and is secret, unless you say otherwise.
    typed_phrases:
      - "^ <new> [secret] [{count} [segment|step|part|tick]] (clock|countdown) [<called>|for] ({text}|$)"
      - "^ <new> public [{count} [segment|step|part|tick]] (clock|countdown) [<called>|for] {text} => role=public"
      - "^ (clock|countdown) , {text}"
      - "^ clock {title} (,|with|&{_:number}) {text}"
    examples:
      "new clock: Alarm, 6 segments": "text=Alarm, 6 segments"
      start a 6 segment clock called Dawn: count=6 text=Dawn

  tick:
    usage: [tick the Alarm by 2, fill the Alarm]
    typed_phrases:
      - "^ (tick|advance|mark|bump) [up] [clock] <ticked> [up] [by] <ticks> $"
      - "^ (tick|advance|mark|bump) [up] [clock] <ticked> [up] twice $ => count=2"
      - "^ (tick|advance|mark|bump) [up] [clock] <ticked> [up|once] $"
      - "^ (tick [off]|mark [off]|fill [in]|add) (<ticks>|<a> (tick|segment)) (on|of|to|for) <ticked> $"
      - "^ (move|push|put|turn) <ticked> (up|on|forward|along) [[by] <ticks>] $"
      - "^ <ticked> (plus|(ticks|advances|goes up) [up] [by]) <ticks> $"
      - "^ <ticked> (ticks|advances) [up|once|again] $ => _=told"
      - "^ <ticked> (ticks|advances) [up] twice $ => count=2"
      - "^ mark [off] [grim] portent {amount} (of|for|on) {text}"
      - "^ (tick|advance|mark) [the] next [grim] portent (of|for|on) {text}"
      - "^ fill [up] {text:a_clock} [clock] $ => tags=all"
      - "^ {text:a_clock} [clock] (fills|is full) $ => tags=all"

  untick:
    usage: [reset the Alarm]
    typed_phrases:
      - "^ (untick|rewind|wind back|tick (back|down)) [clock] <ticked> [[by] <ticks>] $"
      - "^ untick <ticked> twice $ => count=2"
      - "^ (tick|wind|turn|set|move) <ticked> (back|down) [[by] <ticks>] $"
      - "^ (untick|remove|erase|clear|take) (<ticks>|<a> (tick|segment)) (from|off|on|of) {text:a_clock} [clock] $"
      - "^ {text:a_clock} [clock] minus <ticks> $"
      - "^ (reset|clear|empty) {text:a_clock} [clock] $ => tags=all"
