"""What finished games tell about their player."""
