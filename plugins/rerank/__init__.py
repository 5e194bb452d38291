"""Re-ranking: methods that see all of a search's queries and its gallery, without labels."""
