// Run before the first import. Everything here is on labels that only lsg uses.
CREATE CONSTRAINT lsg_site IF NOT EXISTS FOR (n:LsgSite) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT lsg_url IF NOT EXISTS FOR (n:Lsg) REQUIRE (n.site, n.url) IS UNIQUE;
CREATE INDEX lsg_member IF NOT EXISTS FOR (n:Lsg) ON (n.site);
CREATE INDEX lsg_id IF NOT EXISTS FOR (n:Lsg) ON (n.site, n.id);
CREATE INDEX lsg_method IF NOT EXISTS FOR (n:Lsg) ON (n.site, n.method);
CREATE INDEX lsg_survey IF NOT EXISTS FOR (n:Lsg) ON (n.survey);
CREATE FULLTEXT INDEX lsg_words IF NOT EXISTS FOR (n:Lsg) ON EACH [n.lsgWords];
UNWIND ['lsg_words', 'lsg_member', 'lsg_id', 'lsg_method', 'lsg_survey'] AS name CALL db.awaitIndex(name);
// Last, because its presence tells lsg that the schema is complete.
CREATE CONSTRAINT lsg_lock IF NOT EXISTS FOR (n:LsgLock) REQUIRE n.name IS UNIQUE;
