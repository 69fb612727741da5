"""What words say: in any game, in one variant, and in part."""
