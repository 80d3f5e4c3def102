// The subsites around a page, from the whole site inwards.
// $page = /
CALL lsg.context($site, $page) YIELD subsites
UNWIND subsites AS subsite
RETURN subsite.name AS name, subsite.entry AS entry
