"""The database: schema, transactions and the snapshot codec."""
