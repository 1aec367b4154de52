"""What Gameshelf keeps on disk, and how it reads it back."""
