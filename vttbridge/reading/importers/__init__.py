"""Characters from other programs: filled sheets, and Foundry actors."""
