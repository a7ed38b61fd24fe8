FROM python:3.12-slim
COPY . /source
RUN pip install --no-cache-dir '/source[postgres]' \
    && rm -r /source \
    && useradd --system hollywood \
    && install -d -o hollywood /data
USER hollywood
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hollywood"]
