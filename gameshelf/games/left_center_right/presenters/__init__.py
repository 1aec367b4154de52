"""What Left Center Right says and offers."""
