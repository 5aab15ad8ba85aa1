entered: "Now at {place}."
entered_again: "Back at {place}."
