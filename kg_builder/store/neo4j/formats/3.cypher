CREATE CONSTRAINT lock_name IF NOT EXISTS FOR (n:_Lock) REQUIRE n.name IS UNIQUE;
MATCH (store:_Store) WHERE EXISTS { (b:_Block) WHERE b.format IS NULL } SET store.older_blocks = true;
DROP INDEX record_time IF EXISTS;
DROP INDEX record_tokens IF EXISTS;
