//! Joint-sequence models.
