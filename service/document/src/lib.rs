//! YAML and JSON files as a tree that knows its lines.
