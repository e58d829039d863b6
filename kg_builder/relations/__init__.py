"""From mentions to relations, negation, failures and the class of work."""
