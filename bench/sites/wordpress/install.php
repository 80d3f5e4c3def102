<?php
// Installs WordPress and fills it with the items that wordpress_items.py writes to stdin.

// WordPress lets these be replaced: no sample content, and no welcome mail.
function wp_install_defaults() {}
function wp_new_blog_notification() {}

define('WP_INSTALLING', true);
$_SERVER['HTTP_HOST'] = '127.0.0.1';
require getenv('SITE_SCRATCH') . '/www/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

function add_item(array $item, array $fields): int
{
    return wp_insert_post($fields + [
        'post_title' => $item['title'],
        'post_name' => $item['slug'],
        'post_date' => $item['date'],
        'post_content' => $item['content'],
        'post_status' => 'publish',
    ]);
}

function add_page(array $item, int $parent = 0): int
{
    $id = add_item($item, ['post_type' => 'page', 'post_parent' => $parent]);
    foreach ($item['children'] ?? [] as $child) {
        add_page($child, $id);
    }
    return $id;
}

function add_to_menu(int $menu, int $page, int $parent = 0): int
{
    return wp_update_nav_menu_item($menu, 0, [
        'menu-item-type' => 'post_type',
        'menu-item-object' => 'page',
        'menu-item-object-id' => $page,
        'menu-item-parent-id' => $parent,
        'menu-item-status' => 'publish',
    ]);
}

// A header menu with a drop-down for each section, and the stand-alone pages in the footer.
function add_menus(int $home, array $sections, int $blog, array $standalone): void
{
    $primary = wp_create_nav_menu('Main');
    add_to_menu($primary, $home);
    foreach ($sections as $section) {
        $dropdown = add_to_menu($primary, $section);
        foreach (get_pages(['parent' => $section, 'sort_column' => 'ID']) as $child) {
            add_to_menu($primary, $child->ID, $dropdown);
        }
    }
    add_to_menu($primary, $blog);
    add_to_menu($primary, $standalone[0]);

    $footer = wp_create_nav_menu('Footer');
    foreach ($standalone as $page) {
        add_to_menu($footer, $page);
    }
    set_theme_mod('nav_menu_locations', ['primary' => $primary, 'footer' => $footer]);
}

// The widgets of a fresh install, less the recent comments.
function add_widgets(): void
{
    update_option('widget_block', [
        2 => ['content' => '<!-- wp:search /-->'],
        3 => ['content' => '<h2>Recent Posts</h2><!-- wp:latest-posts /-->'],
        4 => ['content' => '<h2>Archives</h2><!-- wp:archives /-->'],
        5 => ['content' => '<h2>Categories</h2><!-- wp:categories /-->'],
        '_multiwidget' => 1,
    ]);
    wp_set_sidebars_widgets(['sidebar-1' => ['block-2', 'block-3', 'block-4', 'block-5']]);
}

$site = json_decode(stream_get_contents(STDIN), true, flags: JSON_THROW_ON_ERROR);

add_filter('pre_http_request', fn() => new WP_Error('offline', 'No requests during set-up.'));
$installed = wp_install('Garden Society', 'editor', 'editor@example.invalid', true);
wp_set_current_user($installed['user_id']);
update_option('ping_sites', '');
update_option('default_pingback_flag', 0);
update_option('show_avatars', 0);

$home = add_page($site['home']);
$blog = add_page($site['blog']);
$sections = array_map('add_page', $site['sections']);
$standalone = array_map('add_page', $site['standalone']);
foreach ($site['posts'] as $item) {
    $category = wp_create_category(ucfirst($item['category']));
    add_item($item, ['post_category' => [$category], 'tags_input' => $item['tags']]);
}

update_option('show_on_front', 'page');
update_option('page_on_front', $home);
update_option('page_for_posts', $blog);
update_option('permalink_structure', '/%year%/%monthnum%/%day%/%postname%/');
delete_option('rewrite_rules'); // The first request rebuilds them.
add_menus($home, $sections, $blog, $standalone);
add_widgets();
