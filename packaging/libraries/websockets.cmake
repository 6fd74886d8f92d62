# libwebsockets for Windows, with Mbed TLS for joining wss:// servers.

source_package(mbedtls MbedTLS)
# A client of TLS 1.2, with the ciphers that Mozilla's advice for servers lists.
set(features HAVE_ASM HAVE_TIME HAVE_TIME_DATE FS_IO AES_C ASN1_PARSE_C ASN1_WRITE_C BASE64_C BIGNUM_C
             CHACHA20_C CHACHAPOLY_C CIPHER_C CTR_DRBG_C ECDH_C ECDSA_C ECP_C ECP_NIST_OPTIM
             ECP_DP_CURVE25519_ENABLED ECP_DP_SECP256R1_ENABLED ECP_DP_SECP384R1_ENABLED ENTROPY_C
             GCM_C KEY_EXCHANGE_ECDHE_ECDSA_ENABLED KEY_EXCHANGE_ECDHE_RSA_ENABLED MD_C NET_C OID_C
             PEM_PARSE_C PK_C PK_PARSE_C PK_WRITE_C PLATFORM_C PKCS1_V15 PKCS1_V21 POLY1305_C RSA_C SHA1_C
             SHA256_C SHA512_C SSL_ALPN SSL_CLI_C SSL_EXTENDED_MASTER_SECRET
             SSL_KEEP_PEER_CERTIFICATE SSL_PROTO_TLS1_2 SSL_SERVER_NAME_INDICATION SSL_SRV_C SSL_TLS_C
             X509_CHECK_EXTENDED_KEY_USAGE X509_CHECK_KEY_USAGE X509_CRT_PARSE_C
             X509_RSASSA_PSS_SUPPORT X509_USE_C)
list(TRANSFORM features REPLACE ".+" "#define MBEDTLS_\\0\n")
string(JOIN "" features ${features} "#include \"mbedtls/check_config.h\"\n")
file(CONFIGURE OUTPUT tls/mbedtls/config.h CONTENT "${features}")
set(files aes asn1* base64 bignum chacha* cipher* constant_time ctr_drbg ec[dp]* entropy* gcm md
          net_sockets oid pem pk pk_wrap pkparse pkwrite platform* poly1305 rsa* sha*
          ssl_ciphersuites ssl_cli ssl_msg ssl_srv ssl_tls x509 x509_crt)
list(TRANSFORM files REPLACE ".+" "library/\\0.c")
library(mbedtls FILES ${files} INCLUDE include)
target_include_directories(mbedtls BEFORE PUBLIC ${PROJECT_BINARY_DIR}/tls)
install(DIRECTORY ${FROM}/include/mbedtls DESTINATION include PATTERN config.h EXCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/tls/mbedtls/config.h DESTINATION include/mbedtls)

source_package(libwebsockets libwebsockets)
foreach(feature CLIENT_HTTP_PROXYING HAS_INTPTR_T HAVE_ATOLL HAVE_MALLOC HAVE_MALLOC_H HAVE_STDINT_H
                HAVE_STDLIB_H HAVE_STRERROR HAVE_STRING_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H
                HAVE_INTTYPES_H HAVE_TLS_CLIENT_METHOD HAVE_X509_VERIFY_PARAM_set1_host
                HAVE_mbedtls_net_init HAVE_mbedtls_ssl_conf_alpn_protocols HAVE_mbedtls_ssl_conf_sni
                HAVE_mbedtls_ssl_get_alpn_protocol HAVE_mbedtls_ssl_set_hs_authmode
                HAVE_mbedtls_ssl_set_hs_ca_chain HAVE_mbedtls_ssl_set_hs_own_cert MINGW_SUPPORT
                OPENSSL_SUPPORT ROLE_H1 ROLE_RAW ROLE_WS WITHOUT_EXTENSIONS WITH_CLIENT WITH_FILE_OPS
                WITH_HTTP_UNCOMMON_HEADERS WITH_MBEDTLS WITH_NETWORK WITH_POLL
                WITH_SERVER WITH_TLS WITH_UDP)
    set(LWS_${feature} 1)
endforeach()
string(REPLACE . ";" numbers ${VERSION})
list(POP_FRONT numbers LWS_LIBRARY_VERSION_MAJOR LWS_LIBRARY_VERSION_MINOR LWS_LIBRARY_VERSION_PATCH)
set(LWS_LIBRARY_VERSION ${VERSION})
set(LWS_MAX_SMP 1)
set(LWS_LOGGING_BITFIELD_CLEAR 0)
set(LWS_LOGGING_BITFIELD_SET 0)
configure_file(${FROM}/cmake/lws_config.h.in lws_config.h)
configure_file(${FROM}/cmake/lws_config_private.h.in lws_config_private.h)
set(folders core core-net event-libs event-libs/poll misc plat/windows roles roles/h1 roles/http
            roles/ws secure-streams system/async-dns system/smd tls tls/mbedtls/wrapper/include
            tls/mbedtls/wrapper/include/internal tls/mbedtls/wrapper/include/openssl
            tls/mbedtls/wrapper/include/platform)
list(TRANSFORM folders PREPEND lib/)
set(files core/* core-net/adopt core-net/c* core-net/dummy-callback core-net/network core-net/output
          core-net/pollfd core-net/serv* core-net/sorted-usec-list core-net/vhost core-net/wsi*
          event-libs/poll/poll misc/base64-decode misc/sha-1 plat/windows/windows-[fim]*
          plat/windows/windows-pipe plat/windows/windows-s[eo]* roles/h1/* roles/http/client/*
          roles/http/header roles/http/parsers roles/http/server/server roles/listen/* roles/pipe/*
          roles/raw-skt/* roles/ws/* system/system tls/tls* tls/mbedtls/mbedtls-*
          tls/mbedtls/wrapper/library/* tls/mbedtls/wrapper/platform/*)
list(TRANSFORM files REPLACE ".+" "lib/\\0.c")
library(websockets FILES ${files} win32port/win32helpers/gettimeofday.c
        HEADERS include/libwebsockets.h INCLUDE include win32port/win32helpers ${folders}
        USES mbedtls DEFINE WIN32)
# Windows trusts some authorities that are too old to parse, and one would spoil the whole list.
file(CONFIGURE OUTPUT lenient.c CONTENT [[
#include <mbedtls/x509_crt.h>
int parse_leniently(mbedtls_x509_crt *chain, const unsigned char *text, size_t size)
{
    int unparsed = mbedtls_x509_crt_parse(chain, text, size);
    return unparsed < 0 ? unparsed : 0;
}
]])
target_sources(websockets PRIVATE ${PROJECT_BINARY_DIR}/lenient.c)
# The library's own sending and receiving take a socket for a file, which on Windows it is not.
set_property(SOURCE ${FROM}/lib/tls/mbedtls/wrapper/platform/ssl_pm.c PROPERTY COMPILE_DEFINITIONS
             mbedtls_x509_crt_parse=parse_leniently lws_plat_mbedtls_net_send=mbedtls_net_send
             lws_plat_mbedtls_net_recv=mbedtls_net_recv)
install(DIRECTORY ${FROM}/include/libwebsockets DESTINATION include)
install(FILES ${PROJECT_BINARY_DIR}/lws_config.h DESTINATION include)
describe(libwebsockets "" "-lwebsockets -lmbedtls -lws2_32 -lbcrypt")
