"""Ways to run the service: in containers, or as plain processes on one machine."""
