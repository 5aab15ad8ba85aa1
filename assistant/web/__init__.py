"""The table in browsers. It keeps no rules: a tap is a line, and a page is a view."""
