"""Prep as Markdown: text to an outline, the outline to drafts, and a campaign back to text."""
