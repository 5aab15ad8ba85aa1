"""What a campaign holds, and how changes to it are seen and taken back."""
