"""Questions to a campaign and its rules, and their answers in words."""
