"""Discord alone: commands, components and delivery."""
