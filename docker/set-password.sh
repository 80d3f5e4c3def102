# The official image's entry point reads this just before it starts Neo4j. Its own NEO4J_AUTH takes
# a password that starts with a hyphen for an option, and one with a slash for two values.
if [ -n "${LSG_PASSWORD:-}" ]; then
  ${neo4j_admin_cmd:-neo4j-admin} dbms set-initial-password -- "$LSG_PASSWORD" || exit
fi
