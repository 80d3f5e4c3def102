<?php
$conf['title'] = 'Garden Wiki';
$conf['savedir'] = getenv('SITE_SCRATCH') . '/data';
$conf['userewrite'] = 1;
$conf['useslash'] = 1;
$conf['useheading'] = 1;
$conf['youarehere'] = 1;
$conf['indexdelay'] = 0; // Otherwise new pages are marked nofollow for five days.
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
