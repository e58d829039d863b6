"""Text to typed spans: features, the network, the CRF and the model bundle."""
