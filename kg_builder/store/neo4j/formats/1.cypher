CREATE CONSTRAINT store_id IF NOT EXISTS FOR (n:_Store) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT record_id IF NOT EXISTS FOR (n:Record) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT asset_id IF NOT EXISTS FOR (n:Asset) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT concept_id IF NOT EXISTS FOR (n:Concept) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT order_key IF NOT EXISTS FOR (n:_Order) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT job_id IF NOT EXISTS FOR (n:_Job) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT chunk_key IF NOT EXISTS FOR (n:_Chunk) REQUIRE (n.upload, n.index) IS UNIQUE;
CREATE CONSTRAINT document_name IF NOT EXISTS FOR (n:_Document) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT decision_id IF NOT EXISTS FOR (n:_Decision) REQUIRE n.id IS UNIQUE;
CREATE INDEX record_time IF NOT EXISTS FOR (n:Record) ON (n._time);
CREATE INDEX rejection_upload IF NOT EXISTS FOR (n:_Rejection) ON (n.upload);
CREATE FULLTEXT INDEX record_tokens IF NOT EXISTS FOR (n:Record) ON EACH [n._tokens]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
