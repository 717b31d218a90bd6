"""What every route shares: who asks, what they may send, and how they are refused."""
