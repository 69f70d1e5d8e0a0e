"""What is shown: lines of text and JSON documents. No view reaches the database."""
