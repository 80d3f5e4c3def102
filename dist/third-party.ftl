lsg is under the GNU General Public License, version 3 or later; see LICENSE.

It comes with the libraries below, in lib/. Each is listed with its home page and the licences that
it declares. The folder licences/ holds the licence texts and notices that they carry.

The two jars of Eclipse Collections are re-packed without their manifests and signatures.
lsg-plugin.jar holds relocated copies of the classes of the libraries that the plugin uses.

Neo4j Community Edition and Neo4j Browser are under the GNU General Public License, version 3. Their
source is at https://github.com/neo4j/neo4j and https://github.com/neo4j/neo4j-browser.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
<#if library.groupId == "lsg"><#continue></#if>
${library.groupId}:${library.artifactId}:${library.version}
<#if library.url??>
    ${library.url}
</#if>
<#list entry.getValue() as licence>
    ${licence}
</#list>
</#list>
