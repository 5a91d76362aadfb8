//! A web server on the loopback interface.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// `answer` gets each request's path and the number of requests before it, and writes the reply.
    pub fn new(answer: impl Fn(&str, usize, &mut TcpStream) + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = server.requests.clone();
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
                let earlier = requests.lock().unwrap().len();
                requests.lock().unwrap().push(path.into());
                answer(path, earlier, &mut stream);
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

/// `status` may go on with header lines.
pub fn reply(stream: &mut TcpStream, status: &str, body: impl AsRef<[u8]>) {
    let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n");
    // The client may have hung up.
    stream.write_all(&[head.as_bytes(), body.as_ref()].concat()).ok();
}
