"""What campaign.yaml changes in its game."""
