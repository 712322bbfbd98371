# docs/deployment.md says how to build and push this, also around a binary that you already have.

FROM rust:1.95-bookworm AS builder
WORKDIR /source
COPY . .
# With --target, the flag spares build scripts and macros, which cannot be static.
RUN RUSTFLAGS='-C target-feature=+crt-static' \
    cargo build --locked --profile dist --package defilade --target "$(rustc --print host-tuple)"
# The authorities are for rediss:// and https://.
RUN install -D target/*/dist/defilade /image/usr/local/bin/defilade \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
    && mkdir /state

FROM scratch AS runtime
COPY --from=builder /image/ /
COPY --from=builder --chown=65532:65532 /state/ /var/lib/defilade/
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
# Off loopback, the service starts only with DEFILADE_TOKEN or --insecure.
ENV PATH=/usr/local/bin \
    XDG_STATE_HOME=/var/lib \
    DEFILADE_GRPC=0.0.0.0:9460 \
    DEFILADE_WEBSOCKET=0.0.0.0:9461 \
    DEFILADE_ADMIN=0.0.0.0:9462
EXPOSE 9460 9461 9462
ENTRYPOINT ["/usr/local/bin/defilade"]
CMD ["serve"]
