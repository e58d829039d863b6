CREATE CONSTRAINT block_id IF NOT EXISTS FOR (n:_Block) REQUIRE n.id IS UNIQUE;
MATCH (store:_Store) WHERE EXISTS { (r:Record) WHERE r._number IS NULL } SET store.unnumbered = true;
