"""What the table has been talking about. It turns several lines into one intent."""
