"""What an intent does. Flows never see raw text, print or save."""
