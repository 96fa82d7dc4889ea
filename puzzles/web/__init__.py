"""What the views, forms and pages of every app share."""
