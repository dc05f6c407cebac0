"""What `search` and `survey` share: making soups, running them in batches, and the journal."""
