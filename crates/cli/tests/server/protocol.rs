//! The corners of HTTP, by RFC 9110 and 9112.

use std::io::Read;
use std::net::TcpStream;

use crate::limits::connect;
use crate::support::*;

/// Everything until the server closes the connection.
pub(crate) fn rest_of(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn status(server: &Server, head: &str) -> u16 {
    let reply = rest_of(connect(server, &format!("{head}\r\nconnection: close\r\n\r\n")));
    reply[9..12].parse().unwrap()
}

#[test]
fn a_request_names_one_host() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for (head, expected) in [
        ("GET /api HTTP/1.1", 400),
        ("GET /api HTTP/1.1\r\nhost: localhost\r\nhost: localhost", 400),
        ("GET /api HTTP/1.1\r\nhost: local host", 400),
        ("GET /api HTTP/1.0", 200),
        ("GET http://localhost/api HTTP/1.1\r\nhost: example.com", 200),
        ("GET http://example.com/api HTTP/1.1\r\nhost: localhost", 403),
    ] {
        assert_eq!(status(&server, head), expected, "{head}");
    }
}

#[test]
fn a_head_is_limited_however_it_arrives() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let padded =
        |bytes| format!("GET /api HTTP/1.1\r\nhost: localhost\r\nx: {}", "x".repeat(bytes));
    assert_eq!(status(&server, &padded(32_000)), 200);
    for bytes in [32 << 10, 33_000, 48_000] {
        let mut stream = connect(&server, &(padded(bytes) + "\r\n\r\n"));
        assert!(crate::limits::next_reply(&mut stream).starts_with("HTTP/1.1 431"), "{bytes}");
    }
}

#[test]
fn options_lists_the_methods_of_a_path() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for (path, expected) in [
        ("/api/games", "POST,GET,HEAD,OPTIONS"),
        ("/api/games/any/guess", "POST,OPTIONS"),
        ("/mcp", "POST,OPTIONS"),
        ("/docs", "GET,HEAD,OPTIONS"),
        ("/", "GET,HEAD,OPTIONS"),
    ] {
        let reply = server.send(&format!("OPTIONS {path}"), "");
        assert_eq!((reply.status, reply.header("allow")), (204, Some(expected)), "{path}");
    }
    server.send("OPTIONS /nothing", "").refused(404, "not_found");
    assert_eq!(status(&server, "OPTIONS * HTTP/1.1\r\nhost: localhost"), 204);
}

#[test]
fn files_are_revalidated_and_compressed_as_asked() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    for path in ["/", "/docs/swagger-ui.css"] {
        let plain = server.get(path);
        let tag = plain.header("etag").unwrap();
        for (known, expected) in
            [(tag, 304), ("*", 304), (&format!("\"a\", {tag}"), 304), ("\"a\"", 200)]
        {
            let reply = server.with("if-none-match", known).get(path);
            assert_eq!((reply.status, reply.header("vary")), (expected, Some("accept-encoding")));
        }
        for (accepted, is_gzip) in [("br, GZIP;q=0.5", true), ("gzip; q=0", false), ("br", false)] {
            let reply = server.with("accept-encoding", accepted).get(path);
            assert_eq!(reply.header("content-encoding"), is_gzip.then_some("gzip"), "{accepted}");
            assert_eq!(reply.text == plain.text, !is_gzip);
            // It is known in advance, since the file was compressed before.
            assert!(reply.header("content-length").is_some());
        }
    }
}

#[test]
fn only_this_versions_folder_is_served_and_only_its_files_last() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let index = server.get("/").text;
    let folder = index.split('"').find_map(|it| it.strip_suffix("js/main.js")).unwrap();
    let caching = |path: &str| server.get(path).header("cache-control").map(str::to_owned);
    for path in ["js/main.js", "css/base.css", "words/es/first.json"] {
        assert_eq!(caching(&format!("/{folder}{path}")).unwrap(), "max-age=31536000, immutable");
        for elsewhere in ["", "v-000000000000/"] {
            server.get(&format!("/{elsewhere}{path}")).refused(404, "not_found");
        }
    }
    for path in ["index.html", "sheet.html", "icon.svg"] {
        assert_eq!(caching(&format!("/{path}")).unwrap(), "no-cache");
        server.get(&format!("/{folder}{path}")).refused(404, "not_found");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_crowd_can_connect_before_any_is_accepted() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let id = server.process.child.id().to_string();
    assert!(std::process::Command::new("kill").args(["-STOP", &id]).status().unwrap().success());
    let address = server.process.address().parse().unwrap();
    let connect = |_| TcpStream::connect_timeout(&address, std::time::Duration::from_secs(10));
    assert_eq!((0..300).map_while(|n| connect(n).ok()).collect::<Vec<_>>().len(), 300);
}
