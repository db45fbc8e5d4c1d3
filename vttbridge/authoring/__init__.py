"""Help with writing a campaign: a starter to edit, and schemas for editors."""
